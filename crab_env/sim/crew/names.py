"""What crabs are called."""

from typing import Final

NAMES: Final = """
    Abalone Anchor Barnacle Beacon Biscuit Bobbin Bolt Bramble Brine Bubbles Button Capstan
    Clacker Clove Cobalt Cockle Cog Conch Copper Coral Cowrie Crumpet Dabble Dinghy Doubloon Drift
    Dulse Eddy Ember Fathom Ferrule Flint Flotsam Gasket Gimbal Grommet Gull Halyard Jetsam Jetty
    Keel Kipper Limpet Marlin Mizzen Mussel Nacre Nickel Nipper Noodle Nori Paddle Pebble Pickle
    Pinch Piston Plankton Pumice Quartz Ratchet Reef Ripple Rivet Rudder Scallop Scuttle Shale
    Shingle Skipper Snips Spanner Sprat Sprocket Squall Tiller Toggle Trinket Urchin Washer Whelk
    Widget Winch Winkle Wrack Zinc
""".split()  # noqa: SIM905
