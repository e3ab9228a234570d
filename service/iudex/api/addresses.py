"""Telling one client's address from another's."""

import ipaddress


def network_of(address: str) -> str:
    """An IPv6 client has a whole /64 to choose from, so that counts as one address."""
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
