import type { RoomsStatus } from '@parlour/core/room';
import { href, rootHref } from '../../platform/address.ts';

const isLoopback = (hostname: string): boolean =>
  /^(127\.[\d.]+|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname);

/** The whole address of the portal's root, where the room server is. */
export const portalUrl = (): string => new URL(rootHref(''), location.href).href;

/** The address of the join page, and whether another device could open it. */
export function joinAddress(status: RoomsStatus | undefined): {
  url: string;
  isReachable: boolean;
} {
  const shared =
    status?.publicUrl ?? (isLoopback(location.hostname) ? status?.addresses[0] : portalUrl());
  const path = href('join/').slice(rootHref('').length);
  return { url: (shared ?? portalUrl()) + path, isReachable: shared !== undefined };
}
