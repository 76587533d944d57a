"""Serves the pages. They play through the game routes, and need of these only the files and an invitation."""

import io
import mimetypes
from pathlib import Path
from typing import Annotated

import segno
from fastapi import FastAPI, Query, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.types import Scope

__all__ = ["install"]

_PAGES = Path(__file__).with_name("pages")
_ROUTES = ("/", "/play/{code}", "/screen/{code}", "/referee")
_POLICY = (
    "default-src 'none'",
    *(f"{kind}-src 'self'" for kind in ("script", "style", "img", "font", "connect")),
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    "require-trusted-types-for 'script'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "Cache-Control": "no-cache",  # so that a browser never mixes the modules of two releases
    "Referrer-Policy": "no-referrer",  # paths hold room codes
    "X-Content-Type-Options": "nosniff",
}


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_HEADERS)
        return response


def install(app: FastAPI, public_url: str | None) -> None:
    # The Windows registry may call scripts text/plain, and a browser then refuses to run them.
    mimetypes.add_type("text/javascript", ".js")
    # An editable install is a tree of links.
    app.mount("/pages", _Files(directory=_PAGES, follow_symlink=True))

    async def page() -> FileResponse:
        return FileResponse(_PAGES / "index.html", headers=_HEADERS)

    for path in _ROUTES:
        app.add_api_route(path, page, methods=["GET", "HEAD"], include_in_schema=False)

    @app.get("/invitation", include_in_schema=False)
    async def invitation() -> dict[str, str | None]:
        """Where phones reach this server, for a page that was itself opened through localhost."""
        return {"address": public_url and public_url.rstrip("/")}

    @app.get("/invitation/qr.svg", include_in_schema=False)
    def qr_code(link: Annotated[str, Query(min_length=1, max_length=300)]) -> Response:
        image = io.BytesIO()
        segno.make_qr(link).save(image, kind="svg", border=3, omitsize=True, dark="#24123f", light="#fff")
        return Response(image.getvalue(), media_type="image/svg+xml", headers=_HEADERS)
