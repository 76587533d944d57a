import ast
import runpy
from pathlib import Path

import pytest

from overens import matcher
from overens.matcher import Referee
from overens.matcher.lang import LANGUAGES

TOY = runpy.run_path(str(Path(__file__).with_name("toy") / "toy.py"))["TOY"]


@pytest.fixture(scope="module")
def trilingual():
    return Referee(languages=[*LANGUAGES, TOY])


@pytest.mark.parametrize(
    ("a", "b", "code"),
    [("la ĉevalojn", "ĉevalo", "inflection"), ("eble ŝafoj", "ŝafon", "inflection"), ("kvin ŝafoj", "5 ŝafo", "same")],
)
def test_one_module_and_its_data_add_a_language(referee, trilingual, a, b, code):
    judgement = trilingual.judge(a, b)
    assert (judgement.verdict, judgement.reason.code) == ("match", code)
    assert referee.judge(a, b).reason.code != code


def test_a_third_language_leaves_the_others_alone(referee, trilingual):
    for a, b in [("psy", "pies"), ("sofa", "couch"), ("młotek", "tools")]:
        assert trilingual.judge(a, b) == referee.judge(a, b)


def test_no_stage_but_lang_names_a_language():
    names = {"ENGLISH", "POLISH", *(language.code for language in LANGUAGES)}
    stages = ("read", "knowledge", "embed", "compare", "decide")
    files = [file for stage in stages for file in (Path(matcher.__file__).parent / stage).glob("*.py")]
    assert len(files) > len(stages)
    assert [
        (file.name, node.lineno)
        for file in files
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if (isinstance(node, ast.Constant) and node.value in names) or (isinstance(node, ast.Name) and node.id in names)
    ] == []
