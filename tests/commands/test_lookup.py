import json

import typer
from typer.testing import CliRunner

from tutor.commands.lookup import lookup


def run(*arguments):
    app = typer.Typer()
    app.command()(lookup)
    return CliRunner().invoke(app, arguments)


def test_json_has_a_line_for_each_text_refused_or_not():
    result = run("--json", "Stop. We object & go", "*open", "post office")
    good, refused, compound = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert (refused["status"], refused["words"]) == ("bad_text", []) and "stars" in refused["message"]
    word = good["words"][2]
    assert (word["spoken"], word["sentence"], word["ipa"]) == ("object and", 1, "əbˈdʒɛkt")
    assert (word["expected"], word["accepted"], word["scored"]) == ("01", ["01"], True)
    assert [word["expected"] for word in compound["words"]] == ["1", "20"]


def test_a_reader_sees_both_readings_the_accent_and_a_guess():
    assert "also ob·JECT" in run("object").stdout
    assert "/ˈbæleɪ/" in run("--accent", "gb", "ballet").stdout
    assert "a guess" in run("florbination").stdout
