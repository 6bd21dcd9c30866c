"""The programs that the trials run beside `crab`: python -m tools.lan.visitors NAME [ADDRESS]."""

import json
import sys
import time
from contextlib import closing, suppress

from websockets.exceptions import ConnectionClosed

from crab_env.kit.net.addresses import Address
from crab_env.kit.net.discovery import Browser
from tests.lan.test_trust import OFFENCES, farewell_of, rogue


def browse() -> None:
    """Print the list of games each time that it changes."""
    with closing(Browser()) as browser:
        shown = None
        for _ in range(6000):
            titles = sorted(each.greeting.title for each in browser.listings() if each.greeting)
            if titles != shown:
                print("games:", *(shown := titles))
            time.sleep(0.05)


def offend(address: str, proof_of: str) -> None:
    """Commit every offence over and over, each on a new connection, and print how each ended."""
    for lap in range(40):
        for name, (sent, _reasons) in OFFENCES.items():
            with rogue(Address.parse(address), passphrase=proof_of, watch=True) as peer:
                with suppress(ConnectionClosed):
                    for message in sent:
                        peer.send(json.dumps(message) if isinstance(message, dict) else message)
                print(f"{name}: {farewell_of(peer)}")
            time.sleep(0.1)  # or the door itself would turn it away
        print(f"lap {lap + 1}")


def guess(address: str) -> None:
    for _ in range(200):
        with rogue(Address.parse(address), passphrase="wrong") as peer:
            print(f"guess: {farewell_of(peer)}")


if __name__ == "__main__":
    {"browse": browse, "offend": offend, "guess": guess}[sys.argv[1]](*sys.argv[2:])
