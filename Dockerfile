# The image itself is untested. Its steps are those of .ci/wheel: build a wheel, install it with pip, and serve.
FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /venv \
    && /venv/bin/pip wheel --no-deps --wheel-dir /dist /source \
    && /venv/bin/pip install /dist/overens-*.whl

FROM python:3.12-slim
COPY --from=build /venv /venv
RUN mkdir /data && chown nobody /data
USER nobody
WORKDIR /data
VOLUME /data
ENV PATH=/venv/bin:$PATH OVERENS_HOST=0.0.0.0 OVERENS_DATABASE=sqlite:////data/games.sqlite
EXPOSE 8000
ENTRYPOINT ["overens"]
CMD ["serve"]
