"""Reading environment variables as they are meant."""

import re
from collections.abc import Mapping

from iudex.parsing import diagnostics, forms


class WrongSetting(Exception):
    def __init__(self, name: str, problem: str) -> None:
        super().__init__(f"{name}: {problem}")


def normalized(environment: Mapping[str, str]) -> dict[str, str]:
    """Without the quotes that an env file leaves. An empty variable counts as unset."""
    return {name: bare for name, text in environment.items() if (bare := unquoted(text))}


def unquoted(text: str) -> str:
    text = text.strip()
    quoted = re.fullmatch(r"""(["'])((?:(?!\1).)*)\1""", text, re.DOTALL)
    return quoted[2].strip() if quoted else text


def number(given: Mapping[str, str], name: str, default: int, most: int, least: int = 1) -> int:
    if (text := given.get(name)) is None:
        return default
    try:
        return forms.whole_number(
            int(text) if re.fullmatch(r"-?\d{1,20}", text) else text, least, most
        )
    except diagnostics.ParseError as mistake:
        raise WrongSetting(name, str(mistake)) from None


def seconds(given: Mapping[str, str], name: str, default: float, most: float) -> float:
    """More than 0, and perhaps with a fraction."""
    if (text := given.get(name)) is None:
        return default
    if not (re.fullmatch(r"[0-9]*\.?[0-9]+", text) and 0 < float(text) <= most):
        mistake = diagnostics.unexpected(f"seconds, such as {default}, up to {most}", text)
        raise WrongSetting(name, str(mistake))
    return float(text)
