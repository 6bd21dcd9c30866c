"""The editor's smaller panels: its tabs, the challenge in brief, and what has been proved of it."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Final

from crab_env.kit.editing.verdicts import finding, searching
from crab_env.kit.i18n import _, money, ngettext
from crab_env.kit.ui.colours import ACCENT
from crab_env.kit.ui.widgets import (
    Button,
    Card,
    Column,
    Fixed,
    Grow,
    Paragraph,
    Row,
    Text,
    Widget,
    theme,
)
from crab_env.kit.ui.widgets.theme import ALARM, BLUSH, LABEL, SMALL, STRONG
from crab_env.play.editor.draft import Draft
from crab_env.play.editor.looks import PAGES
from crab_env.play.editor.proving import IDLER, Proofs, with_medals_for
from crab_env.play.modes.challenge import medal_times
from crab_env.render.panels import words
from crab_env.render.panels.sea_card import emblems
from crab_env.replays import Replay

BRIEF, PROOF = 260, 330  # units wide
PAD: Final = 12, 9


def tabs(page: str, faulty: Collection[str], turn_to: Callable[[str], object], tip: str) -> Widget:
    def tab(name: str) -> Widget:
        icon, title = PAGES[name]
        label = f"{_(title)} ⚠" if name in faulty else _(title)
        tone = theme.DARK_CHOSEN if name == page else theme.RED if name in faulty else theme.DARK
        press = partial(turn_to, name)
        return Grow(Button(f"page:{name}", label, press, tone, tip, tall=32, icon=icon))

    return Card(Row(*map(tab, PAGES), gap=4), theme.DEEP_WASH, (8, 0), 0)


def brief(draft: Draft, faults: Collection[str]) -> Widget:
    if not draft.can_start():  # so the field still shows the last start that could
        reasons = (Paragraph(f"⚠ {fault}", LABEL.inked(ALARM)) for fault in faults)
        lines = Column(Paragraph(_("It cannot start like this"), STRONG), *reasons, gap=4)
        return Fixed(Card(lines, BLUSH, PAD), BRIEF)
    values = draft.values()
    crabs = sum(values["crew"].values())
    start = ngettext(
        "You land with {count} crab and {money}.", "You land with {count} crabs and {money}.", crabs
    )
    lines = Column(
        Text(_("A preview of the start"), LABEL.inked(ACCENT)),
        Paragraph(words.goal_words(values["goal"]), STRONG),
        medal_times(draft.work),
        Paragraph(start.format(count=crabs, money=money(values["credits"])), SMALL),
        emblems(values["conditions"], 26, most=8) if values["conditions"] else None,
        gap=4,
    )
    return Fixed(Card(lines, pad=PAD), BRIEF)


def proof(
    draft: Draft,
    proofs: Proofs,
    check: Callable[[], object],
    watch: Callable[[Replay], object],
    key_tip: str,
) -> Widget:
    wins, searched = proofs.wins(draft.work), proofs.searched(draft.work)
    lines: list[Widget] = []
    if wins:
        lines += _win(draft, wins, watch)
    elif searched:
        none = _("No agent found a win. Make it easier, or win a playtest to prove it.")
        lines.append(finding(False, none))
    if proofs.search:
        about = _("Looking for a quicker win…") if wins else _("Looking for a way to win…")
        lines.append(searching(about, proofs.search.latest.share, check))
    elif not searched:
        about = _("Agents play it while you work, and suggest times for the medals.")
        lines += [
            finding(False, proofs.trouble) if proofs.trouble else Paragraph(about, SMALL),
            Button("check", _("Prove it can be won"), check, theme.GREEN, key_tip, tall=32),
        ]
    return Fixed(Card(Column(*lines, gap=6), pad=PAD), PROOF)


def _win(draft: Draft, wins: list[Replay], watch: Callable[[Replay], object]) -> list[Widget]:
    best = wins[0]
    time = words.duration(best.won_at or 0)
    said = _("It can be won: an agent took {time}.") if best.player else _("You won it in {time}.")
    lines = [finding(True, said.format(time=time))]
    if idled := next((win for win in wins if win.player == IDLER), None):
        said = _("Doing nothing wins it too, in {time}.")
        lines.append(Paragraph(f"⚠ {said.format(time=words.duration(idled.won_at or 0))}", SMALL))
    suggested = with_medals_for(draft.work, best.won_at or 0)
    use = Button("medals", _("Use these times"), partial(draft.change, suggested), theme.GOLD)
    use.refusal = _("These are the times already.") if suggested == draft.work else ""
    return [
        *lines,
        Row(Grow(Paragraph(_("Suggested medals"), SMALL)), medal_times(suggested)),
        Row(Button("watch", _("Watch"), partial(watch, best), theme.QUIET), Grow(use), gap=6),
    ]
