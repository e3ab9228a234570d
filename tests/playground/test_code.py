"""The page's code, under the type checker and the linter."""

import subprocess

from tests.support.contract import write_closed
from tests.support.programs import ROOT, need


def run(program, *arguments):
    done = subprocess.run([need(program), *arguments], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_page_agrees_with_the_types_that_the_openapi_document_gives(tmp_path):
    # Closed, so that a misspelt field is an error.
    document = write_closed(tmp_path / "openapi.json")
    flags = ["--default-non-nullable=false"]
    run("openapi-typescript", document, *flags, "--output", "tests/playground/api.d.ts")
    run("tsc", "--strict", "--project", "tests/playground")


def test_all_scripts_and_style_sheets_pass_biome():
    run("biome", "ci", "--error-on-warnings", "--colors=off")
