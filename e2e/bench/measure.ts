import type { CDPSession, Page } from "@playwright/test";

export function percentile(values: number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export function spread(values: number[]): string {
  const [median, high, most] = [0.5, 0.95, 1].map((share) => percentile(values, share).toFixed(0));
  return `median ${median} ms, 95% ${high} ms, most ${most} ms (${values.length} samples)`;
}

export async function slowCpu(page: Page): Promise<CDPSession> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return devTools;
}

/** The time from each release of a pointer or press of a key to the end of the next frame. */
export async function inputToPaint(page: Page, inputs: (() => Promise<unknown>)[]): Promise<number[]> {
  const times = await page.evaluateHandle(() => {
    const all: number[] = [];
    const time = (event: Event): void => {
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => all.push(performance.now() - event.timeStamp);
        port2.postMessage(null);
      });
    };
    for (const name of ["pointerup", "keydown"]) addEventListener(name, time, true);
    return all;
  });
  for (const input of inputs) {
    await input();
    await page.waitForTimeout(250);
    // The next input is aimed at where a card is seen, so none may still be in flight.
    await page.waitForFunction(() => document.getAnimations().length === 0);
  }
  return times.jsonValue();
}
