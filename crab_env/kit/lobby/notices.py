"""What the kit says over any game's round: the countdown, who is awaited, desyncs and chat."""

from collections.abc import Callable

import pygame

from crab_env.kit.i18n import _, listed, ngettext, translated
from crab_env.kit.lobby.parts import emblem
from crab_env.kit.lobby.party import Party
from crab_env.kit.net.follower import Follower
from crab_env.kit.ui.colours import BRASS, WHITE, Colour
from crab_env.kit.ui.widgets import Card, Column, Grow, Pane, Paragraph, Row, Text, Widget
from crab_env.kit.ui.widgets.theme import CORAL, DEEP, HERO, MIST, STRONG, Style


def pane(party: Party, round: Follower, room: Callable[[], pygame.Rect]) -> Pane:
    """For a round's `Gui`, at the foot of the room."""
    return Pane(lambda: _card(party, round), room, "midbottom")


def countdown(round: Follower, room: Callable[[], pygame.Rect]) -> Pane:
    """For a game that does not call out its own."""
    return Pane(lambda: _countdown(round), room, "center")


def _countdown(round: Follower) -> Widget | None:
    if round.ended or not round.status.countdown:
        return None
    number = Text(str(round.status.countdown), Style(72, BRASS, HERO.weight), "center")
    return Card(
        Column(number, Text(_("Get ready"), STRONG.inked(WHITE), "center"), gap=-8),
        DEEP,
        (36, 10),
        20,
    )


def _card(party: Party, round: Follower) -> Widget | None:
    lines = [] if round.ended else _states(party, round)
    for desync in round.desyncs[:1]:
        words = _("Out of step: the game of {name} differs from the host's.")
        lines.append(("⚠", words.format(name=desync.name), CORAL))
    if party.client.trouble:
        lines.append(("⚠", translated(party.client.trouble), CORAL))
    lines += [("💬", f"{said.name}: {said.text}", WHITE) for said in party.fresh_chat()]
    rows = [
        Row(emblem(emoji, 15), Grow(Paragraph(words, STRONG.inked(colour))), gap=4)
        for emoji, words, colour in lines
    ]
    return Card(Column(*rows, gap=2), DEEP, (12, 7)) if rows else None


def _states(party: Party, round: Follower) -> list[tuple[str, str, Colour]]:
    status, names = round.status, round.start.names
    if party.client.host_is_silent:
        return [("⏳", _("Waiting for the host…"), BRASS)]
    lines = [("⏸", _("The host has paused the game."), BRASS)] if status.paused else []
    for seat in status.awaited:
        lines.append(("⏳", _("Waiting for {name}…").format(name=names[seat]), BRASS))
    if round.seat in status.held:
        lines.append(("🤖", _("A bot is playing for you until you catch up."), BRASS))
    if away := [names[seat] for seat in status.held if seat != round.seat]:
        words = ngettext(
            "A bot is playing for {names}.", "Bots are playing for {names}.", len(away)
        )
        lines.append(("🤖", words.format(names=listed(away)), MIST))
    if round.seat is None:
        lobby = party.client.lobby
        queued = any(m.name == lobby.you and m.place == "queued" for m in lobby.members)
        words = _("You are in line for the next round.") if queued else _("You are watching.")
        lines.append(("👀", words, MIST))
    return lines
