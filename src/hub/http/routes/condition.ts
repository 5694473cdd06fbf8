import { readCondition } from '../../condition.ts';
import type { Hub } from '../../hub.ts';
import type { AddRoute } from './signed-in.ts';

export function conditionRoutes(route: AddRoute, hub: Hub): void {
  route('GET', '/api/condition', () => readCondition(hub));
}
