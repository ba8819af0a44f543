import { BlockList, isIP } from "node:net";

/** @returns a test of whether a host is an address in one of these ranges */
export function subnets(...ranges: string[]): (host: string) => boolean {
  const list = new BlockList();
  for (const [network = "", prefix] of ranges.map((range) => range.split("/"))) {
    list.addSubnet(network, Number(prefix), familyOf(network));
  }
  return (host) => isIP(host) !== 0 && list.check(host, familyOf(host));
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 6 ? "ipv6" : "ipv4";
}
