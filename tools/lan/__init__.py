"""`make lan-trials`: LAN play between real processes, in network namespaces."""
