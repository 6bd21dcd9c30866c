import os

from crab_env.kit.net.addresses import CONFINED

# No test, nor any process that it starts, can listen, connect, announce or browse beyond loopback.
os.environ[CONFINED] = "1"
