"""The manual's examples run, and print what it says.

The `sh` blocks of a page run in order in one shell, against real gunicorn, and its `python` blocks
in one interpreter. A `text` block right after one is its output. `console` blocks are not run.
An example that asks a question gets a wrong answer first, and then always 1.
"""

import re
import subprocess
import sys

import pytest

from tests.support.programs import ROOT, need
from tests.support.service import environment

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = r"^```{}\n(.*?)^```\n(?:\n```text\n(.*?)^```$)?"
BREAK = "--- end of block ---"
ANSWERS = "first\n" + "1\n" * 2000


def blocks(page, language):
    return re.findall(BLOCK.format(language), page.read_text(encoding="utf-8"), re.M | re.S)


def pages_with(language):
    return [pytest.param(page, id=page.name) for page in PAGES if blocks(page, language)]


def output_of(command, script, service, folder):
    run = subprocess.run(
        [*command, script.replace("http://127.0.0.1:8000", service.url)],
        input=ANSWERS,
        cwd=folder,
        env=environment(no_proxy="127.0.0.1"),
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    return run.stdout


def check_output(command, examples, separator, service, folder):
    script = "".join(f"{code}\n{separator}\n" for code, _ in examples)
    output = output_of(command, script, service, folder)
    for (code, expected), printed in zip(examples, output.split(BREAK), strict=False):
        assert '"urn:iudex:problem' not in printed or "urn:iudex:problem" in expected, code
        if expected:
            assert printed.strip("\n") == expected.strip("\n"), code


@pytest.mark.parametrize("page", pages_with("sh"))
def test_the_curl_examples_run(page, service, tmp_path):
    need("curl"), need("jq")
    command = [need("bash"), "-euo", "pipefail", "-c"]
    check_output(command, blocks(page, "sh"), f"echo '{BREAK}'", service, tmp_path)


@pytest.mark.parametrize("page", pages_with("python"))
def test_the_python_examples_run(page, service, tmp_path):
    if page.name == "training.md" and sys.version_info >= (3, 15):
        pytest.skip("PettingZoo does not install on this Python")
    command = [sys.executable, "-c"]
    check_output(command, blocks(page, "python"), f"print('{BREAK}')", service, tmp_path)


@pytest.mark.parametrize("game", ["romans-go-home", "trajan"])
def test_the_tutorial_s_client_plays_either_game_to_the_end(game, service, tmp_path):
    [(client, _)] = blocks(ROOT / "docs/tutorial.md", "python")
    client = client.replace("romans-go-home", game)
    output = output_of([sys.executable, "-c"], client, service, tmp_path)
    assert output.count("Type one of the numbers.") == 1
    assert re.search(r"The game is over.*\nPoints: \[-?\d+, -?\d+\]\n$", output)


@pytest.mark.parametrize(
    ("page", "end"), [("tutorial.md", "The game is over"), ("matches.md", "game_ended")]
)
def test_the_bot_with_playouts_can_be_the_choose_of_either_client(page, end, service, tmp_path):
    bot, _ = blocks(ROOT / "docs/training.md", "python")[-1]
    [(client, _)] = blocks(ROOT / "docs" / page, "python")
    client, replaced = re.subn(r"^def choose\(.*\n(?: .*\n)+", lambda _: bot, client, flags=re.M)
    assert replaced == 1
    assert end in output_of([sys.executable, "-c"], client, service, tmp_path)


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"](docs/{page.name})" not in readme] == []


@pytest.mark.parametrize("page", [*PAGES, ROOT / "examples/README.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
