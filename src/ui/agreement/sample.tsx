import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IMAGE_WIDTHS, type Terms } from '../../agreement/terms.ts';
import { agreementText } from '../../messages/agreement.ts';

const WIDTH = IMAGE_WIDTHS.readable;
const HEIGHT = 720;

function drawPage(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d');
  if (!pen) return canvas;
  const box = (colour: string, ...place: [number, number, number, number]): void => {
    pen.fillStyle = colour;
    pen.fillRect(...place);
  };
  box('#ffffff', 0, 0, WIDTH, HEIGHT);
  box('#27496d', 0, 0, WIDTH, 80);
  box('#bfe0f5', 780, 150, 420, 480);
  box('#3c7fb1', 780, 520, 420, 110);
  box('#f7f3ea', 950, 280, 80, 260);
  box('#c8553d', 950, 360, 80, 60);
  box('#f2b84b', 960, 230, 60, 50);
  pen.fillStyle = '#222222';
  pen.font = 'bold 34px sans-serif';
  pen.fillText(agreementText.sample.title(), 80, 200);
  pen.font = '26px sans-serif';
  for (const [index, line] of agreementText.sample.page().split('\n').entries())
    pen.fillText(line, 80, 290 + index * 48);
  return canvas;
}

/** A made-up page, shrunk to the width that a real one would be. */
export function Sample({ detail, pictures }: Pick<Terms, 'detail' | 'pictures'>): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const width = IMAGE_WIDTHS[detail];
  const height = (HEIGHT * width) / WIDTH;
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    pen.imageSmoothingQuality = 'high';
    pen.drawImage(drawPage(), 0, 0, width, height);
  }, [width, height, pictures]);
  return (
    <figure class={pictures ? 'latest sample' : 'latest sample aside'}>
      {pictures && (
        <canvas
          ref={canvas}
          class="picture"
          width={width}
          height={height}
          role="img"
          aria-label={agreementText.sample[detail]()}
        />
      )}
      <figcaption>
        <strong>{agreementText.sample.caption()}</strong>
        <span>example.org</span>
        {pictures && detail === 'readable' && <span>{agreementText.sample.title()}</span>}
      </figcaption>
    </figure>
  );
}
