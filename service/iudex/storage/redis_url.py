"""Reading a Redis URL. No message quotes it, since a password may stand anywhere in a bad one."""

import re
import ssl
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from redis.connection import parse_url

_OTHER_NAMES = {
    "valkey": "redis",
    "valkeys": "rediss",
    "redis+unix": "unix",
    "redis+socket": "unix",
}
_DATABASE = re.compile(r"/?[0-9]*")
_OPTIONS = ("db", "username", "password", "client_name")
_TLS_OPTIONS = (
    "ssl_ca_certs",
    "ssl_certfile",
    "ssl_keyfile",
    "ssl_cert_reqs",
    "ssl_check_hostname",
)
_FORMS = (
    "The Redis URL must look like redis://user:password@host:6379/0, rediss://... or "
    "unix:///path/to/socket, with any of / ? # @ in the password percent-encoded."
)


@dataclass(frozen=True)
class RedisAddress:
    # For an operator to read, without any password.
    location: str
    # The arguments for a pool of connections.
    settings: dict[str, Any]


def read_url(url: str) -> RedisAddress:
    """Raises `ValueError` with what is wrong."""
    scheme, separator, rest = url.partition("://")
    url = _OTHER_NAMES.get(scheme.lower(), scheme) + separator + rest
    try:
        parts = urlsplit(url)
        settings: dict[str, Any] = parse_url(url)  # type: ignore[no-untyped-call]
        settings.get("host", "").encode("idna")
    except ValueError:
        raise ValueError(_FORMS) from None

    if parts.scheme == "unix":
        well_formed = bool(parts.path and not parts.hostname)
        place = parts.path
    else:
        well_formed = bool(parts.hostname and parts.port != 0 and _DATABASE.fullmatch(parts.path))
        place = f"{parts.netloc.rpartition('@')[2]}/{settings.get('db', 0)}"
    if not well_formed or parts.fragment or settings.get("db", 0) < 0:
        raise ValueError(_FORMS)

    allowed = _OPTIONS + _TLS_OPTIONS if parts.scheme == "rediss" else _OPTIONS
    if any(name not in allowed for name, _ in parse_qsl(parts.query, keep_blank_values=True)):
        raise ValueError(f"A {parts.scheme}:// URL takes only the options {', '.join(allowed)}.")
    if parts.scheme == "rediss":
        _check_tls(settings)
    return RedisAddress(f"{parts.scheme}://{place}", settings)


def _check_tls(settings: dict[str, Any]) -> None:
    # Other clients take the name of Python's constant, such as ssl.CERT_NONE.
    demand = settings.get("ssl_cert_reqs", "required").lower()
    settings["ssl_cert_reqs"] = demand.removeprefix("ssl.").removeprefix("cert_")
    if settings["ssl_cert_reqs"] not in ("none", "optional", "required"):
        raise ValueError("The option ssl_cert_reqs must be none, optional or required.")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        if "ssl_ca_certs" in settings:
            context.load_verify_locations(settings["ssl_ca_certs"])
    except OSError:
        raise ValueError("The option ssl_ca_certs must name a readable PEM file.") from None
    try:
        if "ssl_certfile" in settings or "ssl_keyfile" in settings:
            context.load_cert_chain(
                settings.get("ssl_certfile", ""), settings.get("ssl_keyfile"), password=""
            )
    except OSError:
        raise ValueError(
            "The options ssl_certfile and ssl_keyfile must name a readable PEM certificate and "
            "its unencrypted key."
        ) from None
