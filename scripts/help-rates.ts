import { exposureAt, exposureOfSearch, exposureOfTitle, helplinesIn, samples } from '../tests/support/help-samples.ts';

function rates(exposures: string[]): object {
  const share = (wanted: string): string => {
    const count = exposures.filter((exposure) => exposure === wanted).length;
    return `${count} (${((100 * count) / exposures.length).toFixed(1)}%)`;
  };
  return { pages: exposures.length, skipped: share('nothing'), blurred: share('blurred'), readable: share('readable') };
}

for (const set of ['tuned', 'held-out']) {
  const helplines = helplinesIn(`${set}/helplines.tsv`);
  console.log(set);
  console.table({
    'helplines, by address and name': rates(helplines.map(({ address, name }) => exposureAt(address, { title: name }))),
    'helplines, by address alone': rates(helplines.map(({ address }) => exposureAt(address))),
    'helplines, by name alone': rates(helplines.map(({ name }) => exposureOfTitle(name))),
    ...(set === 'held-out' && {
      'local helplines, by name alone': rates(samples(`${set}/names.txt`).map(exposureOfTitle)),
    }),
    'searches for help': rates(samples(`${set}/searches.txt`).map(exposureOfSearch)),
    'ordinary titles': rates(samples(`${set}/titles.txt`).map(exposureOfTitle)),
    ...(set === 'held-out' && { 'film titles': rates(samples(`${set}/films.txt`).map(exposureOfTitle)) }),
  });
}
