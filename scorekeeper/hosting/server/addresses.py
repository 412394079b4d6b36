"""This computer's own addresses, found by listing its interfaces. Nothing is sent anywhere."""

from __future__ import annotations

from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vboxnet",
    "vethernet",
    "virtual",
    "hyper-v",
    "vmware",
    "tun",
    "utun",
    "tailscale",
    "wg",
)


def own_addresses(adapters: Iterable[ifaddr.Adapter] | None = None) -> list[str]:
    """IPv4 addresses that another device might reach, the likeliest to be the Wi-Fi first.

    Windows gives an adapter two names: its make, and the one in its settings.
    """
    found = [
        (
            any(name.lower().startswith(_VIRTUAL) for name in (adapter.nice_name, ip.nice_name)),
            not ip.ip.startswith("192.168."),
            not address.is_private,
            ip.ip,
        )
        for adapter in (ifaddr.get_adapters() if adapters is None else adapters)
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not ((address := IPv4Address(ip.ip)).is_loopback or address.is_link_local)
    ]
    return [ranked[-1] for ranked in sorted(found)]
