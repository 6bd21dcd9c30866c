"""Translation, into a language that can change while the program runs.

Call `_` at the moment of showing, never at import or in a constructor. A table marks its messages
with `N_`, and whatever keeps translated text keeps it under `language()`. In English, messages and
numbers do not load Babel.
"""

from crab_env.kit.i18n.catalogues import NAMES, SOURCE_LANGUAGE, languages, system_language
from crab_env.kit.i18n.formats import (
    date,
    date_and_time,
    decimal,
    duration,
    listed,
    money,
    number,
    percent,
    weekday,
)
from crab_env.kit.i18n.messages import (
    N_,
    NP_,
    _,
    language,
    local,
    ngettext,
    pgettext,
    set_language,
    speaking,
)
from crab_env.kit.i18n.phrases import at, cause_of, phrase, translated

__all__ = [
    "NAMES",
    "NP_",
    "N_",
    "SOURCE_LANGUAGE",
    "_",
    "at",
    "cause_of",
    "date",
    "date_and_time",
    "decimal",
    "duration",
    "language",
    "languages",
    "listed",
    "local",
    "money",
    "ngettext",
    "number",
    "percent",
    "pgettext",
    "phrase",
    "set_language",
    "speaking",
    "system_language",
    "translated",
    "weekday",
]
