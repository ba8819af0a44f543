/** Made-up machines, with the names, ranges and MAC prefixes that real ones have. */
import assert from "node:assert/strict";
import type { NetworkInterfaceInfo } from "node:os";
import type { Enclosure, Interfaces } from "../../server/network-cards.ts";

interface Machine {
  /** Each is a name, an address with its prefix length, and a MAC address unless that is a maker's. */
  cards: string[];
  enclosure?: Enclosure;
  /** Where a phone reaches it. */
  reached?: string;
}

const NO_MAC = "00:00:00:00:00:00";
const WI_FI = "Wi-Fi 192.168.1.7/24";
const VIRTUALBOX = "Ethernet 2 192.168.56.1/24 0a:00:27:00:00:12";
const DOCKER = "docker0 172.17.0.1/16 02:42:5e:1b:77:03";

export const MACHINES: Record<string, Machine> = {
  "Windows with VirtualBox": { cards: [VIRTUALBOX, WI_FI], reached: "192.168.1.7" },
  "Windows on a cable, with VirtualBox in another range": {
    cards: ["Ethernet 2 192.168.99.1/24 0a:00:27:00:00:05", "Ethernet 3 10.0.0.14/24"],
    reached: "10.0.0.14",
  },
  "Windows with NordVPN": {
    cards: [`NordLynx 10.5.0.2/16 ${NO_MAC}`, WI_FI],
    reached: "192.168.1.7",
  },
  "Windows with ZeroTier, Hamachi and Radmin": {
    cards: [
      "ZeroTier One [8056c2e21c000001] 192.168.192.40/24 02:9d:41:7c:0e:55",
      "Hamachi 25.41.8.190/8 7a:79:19:29:08:be",
      "Radmin VPN 26.14.88.19/8 02:50:c1:3a:90:11",
      "Ethernet 10.0.0.14/24",
    ],
    reached: "10.0.0.14",
  },
  "Windows with an employer's VPNs, named like real cards": {
    cards: [
      "Ethernet 3 192.168.210.77/20 00:05:9a:3c:7a:00",
      "Ethernet 4 192.168.30.6/24 00:ff:6a:1b:2c:3d",
      "Ethernet 5 10.212.134.200/32 00:09:0f:aa:00:01",
      "Ethernet 10.0.0.14/24",
    ],
    reached: "10.0.0.14",
  },
  "Windows with WSL, VMware and a hotspot": {
    cards: [
      "vEthernet (WSL (Hyper-V firewall)) 172.29.16.1/20 00:15:5d:b5:eb:f2",
      "vEthernet (Default Switch) 192.168.208.1/20 00:15:5d:08:e6:0d",
      "VMware Network Adapter VMnet8 192.168.88.1/24 00:50:56:c0:00:08",
      "Local Area Connection* 10 192.168.137.1/24 7e:b2:7d:10:d5:8e",
      "Wi-Fi 10.20.4.77/22",
    ],
    reached: "10.20.4.77",
  },
  "Windows whose real card is behind a Hyper-V switch": {
    cards: [
      "vEthernet (Default Switch) 172.21.176.1/20 00:15:5d:08:e6:0d",
      "vEthernet (External) 192.168.1.7/24",
    ],
    reached: "192.168.1.7",
  },
  "Windows that is itself the hotspot": {
    cards: [VIRTUALBOX, "Anslutning till lokalt nätverk* 2 192.168.137.1/24 7e:b2:7d:10:d5:8e"],
    reached: "192.168.137.1",
  },
  "Russian Windows, with a cable to something else": {
    cards: [VIRTUALBOX, "Ethernet 192.168.10.2/24", "Беспроводная сеть 192.168.0.29/24"],
    reached: "192.168.0.29",
  },
  "Japanese Windows, with a WireGuard tunnel of any name": {
    cards: [
      "イーサネット 3 192.168.57.1/24 0a:00:27:00:00:05",
      `office 192.168.77.2/32 ${NO_MAC}`,
      "イーサネット 10.0.1.5/24",
    ],
    reached: "10.0.1.5",
  },
  "a Mac with Tailscale, ZeroTier and virtual machines": {
    cards: [
      `utun4 100.101.5.9/32 ${NO_MAC}`,
      "feth2381 192.168.192.40/24 02:9d:41:7c:0e:55",
      "bridge100 192.168.64.1/24 3e:22:fb:b1:5c:64",
      "bridge101 10.211.55.2/24 3e:22:fb:b1:5c:65",
      "en0 10.0.1.23/24 9a:41:0c:77:e2:1d",
    ],
    reached: "10.0.1.23",
  },
  "a Mac on an iPhone's hotspot": { cards: ["en0 172.20.10.2/28"], reached: "172.20.10.2" },
  "Linux with Docker, libvirt and a dead cable": {
    cards: [
      DOCKER,
      "br-371461e6182a 192.168.16.1/20 02:42:90:aa:01:7f",
      "virbr0 192.168.122.1/24 52:54:00:3d:10:c2",
      "enp3s0 169.254.3.3/16",
      "wlp4s0 10.0.0.14/24",
    ],
    reached: "10.0.0.14",
  },
  "Linux on a campus that uses Tailscale's range": {
    cards: [`tailscale0 100.88.1.4/32 ${NO_MAC}`, "wlan0 100.70.12.9/20"],
    reached: "100.70.12.9",
  },
  "a home network in VirtualBox's range": {
    cards: [DOCKER, "eth0 192.168.56.20/24"],
    reached: "192.168.56.20",
  },
  "a bridged virtual machine": {
    cards: ["eth0 192.168.1.7/24 00:15:5d:01:02:03"],
    reached: "192.168.1.7",
  },
  "a rented server": { cards: [DOCKER, "ens4 203.0.113.9/32"], reached: "203.0.113.9" },
  "an offline laptop with VirtualBox and Docker": { cards: [VIRTUALBOX, DOCKER] },

  "a Docker container": { enclosure: "container", cards: ["eth0 172.17.0.2/16 02:42:ac:11:00:02"] },
  "a Compose service with a random MAC address": {
    enclosure: "container",
    cards: ["eth0 172.19.0.3/16 b6:1f:09:c4:52:e8", "eth1 192.168.16.2/20 5a:03:77:10:be:21"],
  },
  "a Podman container": { enclosure: "container", cards: ["eth0 10.88.0.4/16 6e:30:d1:8a:44:09"] },
  "a container with host networking": {
    enclosure: "container",
    cards: [DOCKER, "eth0 192.168.1.7/24"],
    reached: "192.168.1.7",
  },
  "a container with host networking, in an office that uses Docker's range": {
    enclosure: "container",
    cards: ["eth0 172.20.3.15/16"],
    reached: "172.20.3.15",
  },
  "a container with an address of its own on the LAN": {
    enclosure: "container",
    cards: ["eth0 192.168.1.7/24 02:42:c0:a8:01:07"],
    reached: "192.168.1.7",
  },
  "WSL 2 with NAT": {
    enclosure: "wsl",
    cards: [DOCKER, "eth0 172.30.98.229/20 00:15:5d:4e:a1:7b"],
  },
  "WSL 2 with mirrored networking": {
    enclosure: "wsl",
    cards: ["eth0 100.88.1.4/32 00:15:5d:71:0c:3e", "eth1 192.168.1.7/24"],
    reached: "192.168.1.7",
  },
  "WSL 1": {
    enclosure: "wsl",
    cards: ["eth1 192.168.56.1/24 0a:00:27:00:00:12", "wifi0 192.168.1.7/24"],
    reached: "192.168.1.7",
  },
};

/** As `os.networkInterfaces()` gives them, with loopback and IPv6, but for netmasks. */
export function interfacesOf(cards: readonly string[]): Interfaces {
  const loopback = { address: "127.0.0.1", cidr: "127.0.0.1/8", mac: NO_MAC, family: "IPv4" };
  const listed: Record<string, object[]> = { lo: [{ ...loopback, internal: true }] };
  for (const card of cards) {
    const [, name = "", cidr, address, mac = "a4:5e:60:11:22:33"] =
      /^(.+) (([\d.]+)\/\d+)(?: (\S+))?$/.exec(card) ?? assert.fail(card);
    listed[name] = [
      { address: "fe80::1", cidr: "fe80::1/64", mac, family: "IPv6", internal: false },
      { address, cidr, mac, family: "IPv4", internal: false },
    ];
  }
  return listed as Record<string, NetworkInterfaceInfo[]>;
}
