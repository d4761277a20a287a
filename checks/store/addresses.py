"""Which addresses a cited URL may lead to. The URLs come from agents, so the default is the public internet only."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

_NAT64 = ip_network("64:ff9b::/96")
_GLOBAL_UNICAST = ip_network("2000::/3")
# Protocol assignments and tunnels, which Python's own tables class differently from one release to the next.
_SPECIAL = tuple(map(ip_network, ("192.0.0.0/24", "192.88.99.0/24", "2001::/23", "2002::/16", "3fff::/20")))


def may_connect(address: str, allow: Sequence[str] = ()) -> bool:
    """`allow` holds addresses or CIDR ranges. An entry that is neither allows nothing."""
    try:
        target = _unwrapped(ip_address(address))
    except ValueError:
        return False
    return _is_public(target) or any(_covers(entry, target) for entry in allow)


def _unwrapped(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """An IPv4 address in IPv6 spelling is judged as the former."""
    if isinstance(address, IPv6Address) and (address.ipv4_mapped is not None or address in _NAT64):
        return IPv4Address(address.packed[-4:])
    return address


def _is_public(address: IPv4Address | IPv6Address) -> bool:
    if address.version == 6 and address not in _GLOBAL_UNICAST:
        return False
    return address.is_global and not address.is_multicast and not any(address in network for network in _SPECIAL)


def _covers(entry: str, address: IPv4Address | IPv6Address) -> bool:
    try:
        return address in ip_network(entry.strip(), strict=False)
    except ValueError:
        return False
