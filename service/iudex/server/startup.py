"""What every start does, whether by `iudex serve` or by a server that imports `iudex.wsgi`."""

import logging
import os

import click

from iudex.environment import normalized
from iudex.settings import Settings, read_settings, unknown_settings


def prepare() -> Settings:
    """Warns of what is ignored or may be lost, and raises `WrongSetting`."""
    logging.getLogger("gunicorn.error").addFilter(_withhold_request)
    if "SCRIPT_NAME" in os.environ:
        # gunicorn cuts this text from each path, and fails a request that does not start with it.
        prefix = normalized(os.environ).get("SCRIPT_NAME", "").strip("/")
        os.environ["SCRIPT_NAME"] = prefix and f"/{prefix}"
    for warning in unknown_settings(os.environ):
        click.echo(f"Warning: {warning}", err=True)
    settings = read_settings(os.environ)
    for warning in settings.matches.prepare() if settings.matches else ():
        click.echo(f"Warning: {warning}", err=True)
    return settings


def _withhold_request(record: logging.LogRecord) -> bool:
    """A filter for gunicorn's own log, which quotes a request that it cannot handle."""
    message = str(record.msg)
    if message.startswith("Invalid request"):
        record.msg, record.args = message.partition(": ")[0], ()
    elif message.startswith("Error handling request"):
        kind = record.exc_info[0] if record.exc_info else None
        record.msg, record.args, record.exc_info = "Error handling request: %s", (kind,), None
    return True
