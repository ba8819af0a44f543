/** Which of a machine's addresses a phone can reach. No system says so, so the signs are weighed. */
import type { NetworkInterfaceInfo } from "node:os";
import { subnets } from "./subnets.ts";

/** What the server runs inside, which may have a network of its own. */
export type Enclosure = "container" | "wsl";
export type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

export interface Card {
  name: string;
  address: string;
  /** In lower case. */
  mac: string;
  prefixLength: number;
}

/** Windows translates its names, and a Mac calls every real card `en`. */
const WIRELESS_NAME =
  /^wl|wi-?fi|wlan|wireless|trådlös|trådløs|langaton|draadlo|drahtlos|sans fil|inalámbrica|sem fio|bezprzewod|беспроводн|无线|無線|ワイヤレス|무선/i;
const WIRED_NAME = /^(eth|en|bond|br\d)|以太网|乙太網路|イーサネット|이더넷/i;
const VIRTUAL_NAME =
  /^(docker|br-[\da-f]{12}|veth(?!ernet)|virbr|vmnet|vnic|vbox|lx[cd]br|incusbr|podman|cni|flannel)|host-only|vmware|\((wsl|default switch|nat|docker)/i;
const VPN_NAME =
  /^(u?tun|tap|wg|zt|feth|ham\d|ppp|ipsec|cscotun|gpd)|vpn|[_-]tun|wintun|wireguard|nordlynx|zerotier|tailscale|hamachi|mullvad|proton|warp/i;

/** Windows may call any of these "Ethernet 2". */
const VIRTUAL_MACS = {
  "VirtualBox's host-only network": "0a:00:27",
  "VMware's networks, on the host": "00:50:56:c0",
  "OpenVPN and other TAP drivers": "00:ff",
  Hamachi: "7a:79",
  "Cisco AnyConnect": "00:05:9a",
  FortiClient: "00:09:0f",
  GlobalProtect: "02:50:41",
};
const HYPER_V_MAC = "00:15:5d";
/** Hyper-V, Parallels and Docker also give these to guests that are bridged to the real network. */
const DOUBTFUL_MACS = [HYPER_V_MAC, "00:1c:42", "02:42"];

/** Hamachi, Radmin, the made-up addresses of proxies, and IPv4 that is carried over IPv6. */
const isNeverLan = subnets("25.0.0.0/8", "26.0.0.0/8", "198.18.0.0/15", "192.0.0.0/29");
/** Docker, VirtualBox, libvirt, a Mac's virtual machines, Parallels, and Tailscale and its like. */
const isSeldomLan = subnets(
  "172.17.0.0/16",
  "192.168.56.0/24",
  "192.168.122.0/24",
  "192.168.64.0/24",
  "10.211.55.0/24",
  "10.37.129.0/24",
  "100.64.0.0/10",
);
const isHomeRange = subnets("192.168.0.0/16");
const isIn172Range = subnets("172.16.0.0/12");
const isSelfAssigned = subnets("169.254.0.0/16");
/** Podman's bridges, its rootless network, and the virtual machine of Docker Desktop. */
const isEnginesOwn = subnets("10.88.0.0/15", "10.0.2.0/24", "192.168.65.0/24");

const SIGNS: [weight: number, holds: (card: Card) => boolean][] = [
  // Phones are on the Wi-Fi, which a cable may not lead to.
  [3, ({ name }) => WIRELESS_NAME.test(name)],
  [2, ({ name }) => WIRED_NAME.test(name)],
  [1, ({ address }) => isHomeRange(address)],
  // A network's first address is its router's, so this machine has made the network itself.
  [-2, ({ address }) => address.endsWith(".1")],
  [-2, ({ mac }) => DOUBTFUL_MACS.some((prefix) => mac.startsWith(prefix))],
  [-3, ({ mac }) => mac === "00:00:00:00:00:00"],
  // No room for a phone in the subnet.
  [-3, ({ prefixLength }) => prefixLength >= 30],
  [-3, ({ address }) => isSeldomLan(address)],
  [-9, ({ address }) => isNeverLan(address)],
  [-9, ({ name }) => VIRTUAL_NAME.test(name) || VPN_NAME.test(name)],
  [-9, ({ mac }) => Object.values(VIRTUAL_MACS).some((prefix) => mac.startsWith(prefix))],
];
/** One sure sign brings a card down to this, or several doubtful ones. */
const HOPELESS = -5;

/** Every IPv4 address but loopback and the self-assigned, with the likeliest first. */
export function rankCards(interfaces: Interfaces): Card[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter((it) => it.family === "IPv4" && !it.internal && !isSelfAssigned(it.address))
        .map(({ address, mac, cidr }) => ({
          name,
          address,
          mac: mac.toLowerCase(),
          prefixLength: Number(cidr?.split("/")[1]),
        })),
    )
    .toSorted((a, b) => scoreOf(b) - scoreOf(a));
}

/** In doubt, it may. */
export function mayReachPhones(card: Card, enclosure?: Enclosure): boolean {
  return scoreOf(card) > HOPELESS && !isBehindNat(card, enclosure);
}

function scoreOf(card: Card): number {
  return SIGNS.reduce((score, [weight, holds]) => score + (holds(card) ? weight : 0), 0);
}

/** With host networking, or mirrored, the card is the machine's own and has none of these marks. */
function isBehindNat({ address, mac, prefixLength }: Card, enclosure?: Enclosure): boolean {
  if (enclosure === "wsl") return mac.startsWith(HYPER_V_MAC) && prefixLength === 20;
  const isMadeUpMac = /^.[26ae]/.test(mac);
  const isDockersPool =
    (isIn172Range(address) && prefixLength === 16) || (isHomeRange(address) && prefixLength === 20);
  return enclosure === "container" && isMadeUpMac && (isDockersPool || isEnginesOwn(address));
}
