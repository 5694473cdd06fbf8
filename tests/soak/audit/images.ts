import { digestOf, imageDigests } from '../../support/large-images.ts';
import { named, ofType } from './events.ts';

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

export async function auditImages({ laptop, parent, deviceId }, { onDevice: record }, { overwritten }) {
  const screenshots = ofType(record, 'screenshot');
  const takenBack = ofType(record, 'taken_back').map(({ screenshot }) => screenshot);
  const [onDevice, onHub] = [await imageDigests(laptop.child), new Map()];
  for (const id of [...screenshots.map((event) => event.id), ...takenBack]) {
    const response = await parent.fetch('GET', `/api/devices/${deviceId}/screenshots/${id}`);
    const image = Buffer.from(await response.arrayBuffer());
    if (response.ok) onHub.set(id, { bytes: image.length, digest: digestOf(image) });
  }

  const drops = ofType(record, 'images_dropped');
  const [dropped, unsent] = [sum(drops.map((drop) => drop.count)), sum(drops.map((drop) => drop.unsent))];
  const gone = screenshots.length - onDevice.size;
  const neverOnHub = screenshots.filter(({ id }) => !onHub.has(id) && !overwritten.has(id)).length;
  return {
    figures: { kept: screenshots.length, onHub: onHub.size, droppedOnDevice: dropped, takenBack: takenBack.length },
    promises: {
      'an image on the hub is whole': screenshots
        .filter(({ id, bytes }) => (onHub.get(id)?.bytes ?? bytes) !== bytes)
        .map(named),
      'the hub has each of the device’s images': [...onDevice]
        .filter(([id, digest]) => onHub.get(id)?.digest !== digest)
        .map(([id]) => id),
      'an image that was taken back is gone': takenBack.filter((id) => onHub.has(id) || onDevice.has(id)),
      // A screenshot can be taken back after its image was dropped.
      'the record counts every image that the device dropped':
        gone <= dropped && dropped <= gone + takenBack.length ? [] : [`${gone} gone, ${dropped} counted`],
      // An image whose acknowledgement was lost is on the hub, though the device must count it as unsent.
      'the record explains every image that the hub lacks':
        neverOnHub <= unsent ? [] : [`${neverOnHub} lacking, ${unsent} explained`],
    },
  };
}
