"""Opening a local site to the home network: this computer's address there, and a QR code for it."""

import io
import multiprocessing
import os
from ipaddress import IPv4Address

import ifaddr
import segno
from django.conf import settings

from hmf.refusals import InputError
from hmf.saving import save_whole

_LAST_ADDRESS = "network-address"
# How the adapters of containers, virtual machines and VPNs are named. A phone cannot reach their addresses.
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "lxc", "lxd", "podman", "cni", "bridge", "vmnet", "vbox"),
    *("tun", "utun", "tap", "wg", "tailscale", "zt", "ppp", "hyper-v", "vmware", "virtualbox", "wireguard"),
)


def home_addresses() -> list[str]:
    """This computer's private addresses, the likeliest first. They are read from its adapters, and nothing is sent."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for address in (IPv4Address(entry.ip) for entry in adapter.ips if entry.is_IPv4):
            if address.is_private and not (address.is_loopback or address.is_link_local or address.is_unspecified):
                usual_at_home = str(address).startswith("192.168.")
                found.append((virtual, not usual_at_home, address))
    return [str(address) for *_, address in sorted(found)]


def home_address() -> str:
    if addresses := home_addresses():
        return addresses[0]
    raise InputError("This computer is on no home network. Connect it to one, or give its address with --host.")


def open_to_guests(url: str) -> None:
    """The workers then serve a hosted site, to which the local player can sign in."""
    os.environ.update(HMF_URL=url, HMF_NETWORK="on")
    save_whole([url.encode()], settings.HMF_DATA_DIR / _LAST_ADDRESS)
    multiprocessing.set_start_method("spawn", force=True)  # a forked worker would keep this process's settings


def last_url() -> str:
    """Where the site was last opened to the home network, for a command in another terminal. Empty if never."""
    path = settings.HMF_DATA_DIR / _LAST_ADDRESS
    return str(path.read_text(encoding="utf-8")) if path.exists() else ""


def qr_text(url: str, *, encoding: str) -> str:
    """For a terminal: in block letters, or else in coloured spaces, which any encoding has."""
    drawn = io.StringIO()
    segno.make_qr(url).terminal(drawn, compact=encoding.lower().startswith("utf"), border=2)
    return drawn.getvalue().rstrip("\n")


def qr_svg(url: str) -> str:
    return segno.make_qr(url).svg_inline(scale=7, light="#fff")
