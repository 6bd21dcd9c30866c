"""The Ledger's page on the sea: its conditions, its food web, and what the crabs say."""

from crab_env.kit.i18n import _, ngettext
from crab_env.kit.ui.widgets import (
    Column,
    Heading,
    Line,
    Paragraph,
    Table,
    Text,
    Widget,
    fact,
    heading,
)
from crab_env.kit.ui.widgets.theme import SMALL
from crab_env.render.panels.hud import Hud
from crab_env.render.panels.sea_card import condition_rows
from crab_env.render.sealife.species import SPECIES
from crab_env.render.talk import legend

MEALS_SHOWN = 6
SENTENCES_SHOWN = 4
OBSERVATIONS_SHOWN = 4


def sea(hud: Hud) -> Widget:
    conditions = hud.game.sea.conditions
    strange = [heading(_("Conditions")), condition_rows(conditions, 30)] if conditions else []
    return Column(*strange, *_lab_report(hud), *_talk(hud), gap=4)


def _lab_report(hud: Hud) -> list[Widget]:
    report, tally = hud.view.web.report(), hud.game.tally
    observations = report.observations[:OBSERVATIONS_SHOWN] or [_("Nothing to report yet.")]
    columns = [
        Heading(_("Species")),
        *(Heading(t, 50, "midright") for t in (_("Alive"), _("Born"))),
    ]
    census = [
        Line([_(kind.plural), str(report.counts[name]), str(report.births[name])])
        for name, kind in SPECIES.items()
    ]
    meals = [
        fact(f"{_(SPECIES[eater].plural)} → {_(SPECIES[eaten].plural)}", str(count))
        for (eater, eaten), count in report.meals.most_common(MEALS_SHOWN)
    ]
    return [
        heading(_("Lab report")),
        *(Paragraph(sentence, SMALL) for sentence in observations),
        Table(columns, census, 21),
        *([heading(_("Who ate whom")), *meals] if meals else []),
        heading(_("The fisherman")),
        fact(_("Casts / bites"), f"{report.casts} / {report.bites}"),
        fact(_("Catches / escapes"), f"{report.catches} / {report.escapes}"),
        heading(_("The web and the crew")),
        fact(_("Rescues by the shark"), str(tally.shark_rescues)),
        fact(_("Nodules taken by gulls"), str(tally.gull_thefts)),
    ]


def _talk(hud: Hud) -> list[Widget]:
    talk = hud.view.crew.talk
    said = ngettext("{count:,} sentence", "{count:,} sentences", talk.said)
    columns = [Heading("", 22), Heading(_("Meaning")), Heading(_("Said"), 50, "midright")]
    lines = [
        Line([emoji, Text(meaning, SMALL), str(talk.counts[word])])
        for emoji, word, meaning in legend()
    ]
    return [
        heading(_("Crab talk"), said.format(count=talk.said)),
        *(fact(f"{emoji}  {gloss}", str(n)) for emoji, gloss, n in talk.commonest(SENTENCES_SHOWN)),
        Table(columns, lines, 21),
    ]
