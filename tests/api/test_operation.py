import json
import logging
import re
from pathlib import Path

import pytest

from overens.api.cli import main, serve
from overens.api.monitoring import logs
from overens.api.settings import Settings

DOCS = Path(__file__).parents[2] / "docs"


def test_a_flag_overrides_the_environment_and_lists_take_commas_or_json(monkeypatch):
    served = []
    monkeypatch.setattr(serve, "serve", served.append)
    for name, value in {"MAX_ROOMS": "5", "KEEP_DAYS": "2", "API_KEYS": "a, b", "CONCEPTS": '["x,y.tsv"]'}.items():
        monkeypatch.setenv(f"OVERENS_{name}", value)
    main(["serve", "--max-rooms=7", "--cors-origins=http://a.test,http://b.test", "--cors-origins=http://c.test"])
    (settings,) = served
    assert (settings.max_rooms, settings.keep_days, len(settings.cors_origins)) == (7, 2, 3)
    assert (settings.api_keys, settings.concepts) == (["a", "b"], [Path("x,y.tsv")])


def test_the_help_gives_real_defaults(capsys):
    with pytest.raises(SystemExit):
        main(["serve", "--help"])
    shown = " ".join(capsys.readouterr().out.split())
    assert "Default: 8000" in shown
    assert "Undefined" not in shown


def test_the_docs_give_every_setting_with_its_default():
    page = (DOCS / "server.md").read_text(encoding="utf-8")
    documented = dict(re.findall(r"^\| `(\w+)` \|([^|]*)\|", page, re.MULTILINE))
    for name, field in Settings.model_fields.items():
        assert name in documented
        if type(field.default) in (int, float):
            assert float(documented[name].replace(",", "")) == field.default


def test_metrics_count_requests_verdicts_and_how_often_players_overrule(party, client, metric):
    client.post("/v1/match", json={"a": "dog", "b": "dog"})
    client.post("/v1/score", json={"teams": [{"notepads": [{"answers": ["dog", "rain"]}] * 2}]})
    table = party(2)
    table.write("piano dog sofa", "onion dog sofa")
    table.send(0, "rule", team=0, a_index=0, b_index=0, match=True)
    (dispute,) = table.send(0, "dispute", team=0, a_index=1, b_index=1)["disputes"]
    table.send(0, "vote", dispute=dispute["id"], match=False)
    table.send(0, "next")
    table.write()
    client.get("/v1/games/CCCCCCCC")

    counts = [metric(client, "verdicts_total", source=each, verdict="match") for each in ("match", "score", "room")]
    assert counts == [1, 2, 2]
    assert metric(client, "rulings_total", verdict="no", ruling="accepted") == 1
    assert metric(client, "rulings_total", verdict="match", ruling="rejected") == 1
    assert metric(client, "rulings_total") == 2
    assert metric(client, "request_seconds_count", route="join_room", status="201") == 2
    assert metric(client, "referee_seconds_count", source="room") == 2
    assert metric(client, "problems_total", code="no_such_room") == 1
    assert table.code not in client.get("/metrics").text


@pytest.mark.parametrize("log_format", ["json", "text"])
def test_a_logged_failure_shows_where_it_arose_but_not_the_answer_that_it_quotes(log_format):
    options = logs.configuration(Settings(log_format=log_format))["formatters"]["own"]
    answer = "walrus"
    with pytest.raises(KeyError) as failure:
        {}[answer]
    record = logging.makeLogRecord({"msg": "Failed", "levelname": "ERROR", "exc_info": (KeyError, failure.value, None)})
    line = options.pop("()")(**options).format(record)
    trace = json.loads(line)["exception"] if log_format == "json" else line
    assert ("KeyError" in trace, "test_operation.py" in trace, answer in line) == (True, True, False)
