import { familyText } from '../../messages/family.ts';
import { hubText } from '../../messages/hub.ts';
import { Problem } from '../../protocol/problem.ts';
import type { Parent } from '../../schema/fields.ts';
import type { Database } from '../store/tables.ts';
import { tellOtherParents } from './news.ts';

/** The devices that only other parents can look at. One that nobody can look at isn't among them, or it could never go. */
export function othersDevices(db: Database, parent: Parent) {
  const viewed = db.selectFrom('viewers').select('device_id');
  return db
    .selectFrom('devices')
    .select('child_id')
    .where('id', 'in', viewed)
    .where('id', 'not in', viewed.where('parent_id', '=', parent.id));
}

/** Refuses a parent who can't look, and otherwise tells the rest. It belongs in the removal's own transaction. */
export async function beforeRemoving(db: Database, deviceId: string, parent: Parent, now: number): Promise<void> {
  if (await othersDevices(db, parent).where('id', '=', deviceId).executeTakeFirst()) {
    throw new Problem('forbidden', familyText.mayNotRemove());
  }
  const agreed = await db
    .selectFrom('devices')
    .innerJoin('children', 'children.id', 'devices.child_id')
    .select(['child_id', 'children.name as child', 'devices.name as device'])
    .where('devices.id', '=', deviceId)
    .where('status', 'is not', null)
    .executeTakeFirst();
  if (!agreed) return;
  const { child_id: childId, ...names } = agreed;
  await tellOtherParents(
    db,
    { type: 'device_removed', parent: parent.name, ...names },
    { parentId: parent.id, childId, now },
  );
}

export async function requireRightToChild(db: Database, childId: string, parent: Parent): Promise<void> {
  if (await othersDevices(db, parent).where('child_id', '=', childId).executeTakeFirst()) {
    throw new Problem('forbidden', familyText.mayNotDelete());
  }
}

/** Likewise, before anything of a child's is deleted. */
export async function beforeDeleting(db: Database, childId: string, parent: Parent, now: number): Promise<void> {
  const child = await db.selectFrom('children').select('name').where('id', '=', childId).executeTakeFirst();
  if (!child) throw new Problem('not_found', hubText.noSuchChild());
  await requireRightToChild(db, childId, parent);
  await tellOtherParents(
    db,
    { type: 'child_deleted', parent: parent.name, child: child.name },
    { parentId: parent.id, childId, now },
  );
}
