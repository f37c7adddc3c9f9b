"""The options that several commands share."""

import os
from collections.abc import Callable
from typing import Any, TypeVar

import click

from lanplay_protocol.text import MAX_NAME, clean

_F = TypeVar("_F", bound=Callable[..., Any])


def stacked(*options: Callable[[Any], Any]) -> Callable[[_F], _F]:
    def decorate(command: _F) -> _F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


rules = click.option(
    "--rules", metavar="FILE", help="House rules: a file, or a saved or shipped name."
)


def _remember(context: click.Context, option: click.Parameter, value: Any) -> None:
    """Keep the option for `shared`, whether it came before the subcommand or after."""
    if option.name == "name" and value is not None and not (value := clean(value, MAX_NAME)):
        raise click.BadParameter("a name needs at least one letter.")
    if value:
        context.meta[f"lanplay.{option.name}"] = value


def _shared(*names: str, **settings: Any) -> Callable[[Any], Any]:
    return click.option(*names, callback=_remember, expose_value=False, **settings)


name = _shared("--name", metavar="NAME", help="Your name at the table, in place of the profile's.")
plain = _shared("--plain", is_flag=True, help="Sentences in place of the full screen.")
json = _shared("--json", is_flag=True, help="One JSON object a line, for scripts.")
browser = _shared("--browser", is_flag=True, help="Play in this laptop's browser.")
interface = _shared(
    "--interface",
    metavar="ADDRESS",
    multiple=True,
    help="Keep all traffic to this address of this laptop. Also LANPLAY_INTERFACE.",
)
seat = stacked(name, plain, json)


def shared(option: str) -> Any:
    """The value of an option made by `_shared`, or None."""
    return click.get_current_context().meta.get(f"lanplay.{option}")


def interfaces() -> list[str]:
    given = shared("interface") or [os.environ.get("LANPLAY_INTERFACE", "")]
    return " ".join(given).replace(",", " ").split()
