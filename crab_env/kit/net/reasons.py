"""Why a game could not be joined, or has ended, in words."""

from crab_env.kit.errors import BadInputError
from crab_env.kit.i18n import N_, phrase
from crab_env.kit.net.messages import Reason

_WORDS = {
    Reason.CLOSED: N_("The host has closed the game."),
    Reason.PROTOCOL: N_("The host's crab-env speaks another protocol. Install the same version."),
    Reason.GAME: N_("The host is playing another game."),
    Reason.RULES: N_("The host has another version of the rules. Install the same crab-env."),
    Reason.PASSPHRASE: N_("That is not the passphrase."),
    Reason.GUESSING: N_("Too many wrong passphrases. Wait a moment, and try again."),
    Reason.FULL: N_("The game is full, and so is its queue."),
    Reason.REMOVED: N_("The host has removed you from the game."),
    Reason.REPLACED: N_("You have joined this game again from another window."),
    Reason.MALFORMED: N_("The host could not read a message from here."),
    Reason.FLOODING: N_("Too many messages went from here to the host."),
    Reason.WRONG_SEAT: N_("An input went from here for someone else's seat."),
    Reason.LOCKED: N_("This game needs a passphrase."),
    Reason.LOST: N_("The connection to the host was lost."),
    Reason.GARBLED: N_("The host sent something that cannot be read."),
}


def in_words(reason: Reason) -> str:
    """In English, until it is `translated`."""
    return phrase(_WORDS[reason])


class RefusedError(BadInputError):
    def __init__(self, reason: Reason, ours: int | None = None, theirs: int | None = None) -> None:
        versions = N_("{reason} (Yours is {ours}, and the host's is {theirs}.)")
        words = in_words(reason)
        super().__init__(
            words if ours is None else phrase(versions, reason=words, ours=ours, theirs=theirs)
        )
        self.reason = reason
