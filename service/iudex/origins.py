"""Reading a list of origins, each into the form in which a browser sends it."""

import ipaddress
import re
from urllib.parse import urlsplit

import idna

from iudex.parsing import diagnostics

_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://[^/*?#@]+/?")
_USUAL_PORTS = {"http": 80, "https": 443}


def read_origins(text: str) -> frozenset[str] | None:
    """None allows every origin. Raises `ParseError`."""
    # Commas or spaces lie between them, and each may have quotes of its own.
    origins = re.findall(r"""[^\s,"']+""", text)
    return None if origins == ["*"] else frozenset(map(_as_browsers_send, origins))


def _as_browsers_send(origin: str) -> str:
    try:
        if not _ORIGIN.fullmatch(origin.lower()):
            raise ValueError
        parts = urlsplit(origin)
        port = "" if parts.port in (None, _USUAL_PORTS.get(parts.scheme)) else f":{parts.port}"
        return f"{parts.scheme}://{_host(parts.hostname or '')}{port}"
    except ValueError:
        raise diagnostics.unexpected("* or origins such as https://example.org", origin) from None


def _host(name: str) -> str:
    if ":" in name:
        return f"[{ipaddress.IPv6Address(name).compressed}]"
    if name and name.isascii():
        return name
    # Python's own codec follows an older standard than browsers do, and would turn ß into ss.
    return idna.encode(name, uts46=True).decode()
