"""Where phones on the same network find this computer."""

import ipaddress
import sys
from collections.abc import Iterable

import ifaddr
import segno

from wartable.engine import BadInput

_VIRTUAL = ("docker", "br-", "bridge", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg")
"""How the names of adapters begin that no phone is on."""


def lan_host(bound: str) -> str:
    """The address to give out for a server that is bound to this one."""
    if not ipaddress.ip_address(bound).is_unspecified:
        return bound
    adapters = ifaddr.get_adapters()
    return likeliest((it.nice_name, str(ip.ip)) for it in adapters for ip in it.ips if ip.is_IPv4)


def likeliest(adapters: Iterable[tuple[str, str]]) -> str:
    """Of these names and IPv4 addresses, the one that is most like a home network's."""
    ranked = [
        (name.lower().startswith(_VIRTUAL), not ip.is_private, not text.startswith("192."), text)
        for name, text in adapters
        if not (ip := ipaddress.ip_address(text)).is_loopback and not ip.is_link_local
    ]
    if not ranked:
        raise BadInput("This computer is on no network. Join the Wi-Fi that the phones use.")
    return min(ranked)[-1]


def announce(address: str) -> None:
    print(f"Phones on the same network: scan this, or open {address}")
    # Half blocks make the code half as large, where the terminal has them.
    segno.make_qr(address).terminal(sys.stdout, compact="utf" in sys.stdout.encoding.lower())
    print("To join a table that has begun, scan the code under its Menu, Add a phone.", flush=True)
