"""Writes openapi.yaml and schemas/ into the current folder."""

from pathlib import Path

from iudex.api.openapi.files import generated_files

for name, text in generated_files().items():
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
