import type { FaultFinder } from "./fault.ts";

/** The symbols of units, whose case is part of their meaning. One letter alone is too often a label or a name. */
const SYMBOLS = `
  mm cm km ha mg kg kL kl mL ml dL dl ppm ppb dB lx Hz kHz MHz GHz kV mV kVA MVA mA mW kW MW GW Wh kWh MWh GWh
  kJ MJ GJ kcal kN Pa hPa kPa MPa Bq kBq MBq mSv kbps Mbps Gbps`
  .trim()
  .split(/\s+/);

/** Letters after an amount. An amount that follows a letter or a hyphen is part of a code, such as JIS A-5KG. */
const AFTER_AMOUNT = /(?<![A-Za-z\d.-]|\d、)(\d[\d.、]{0,12}[万千]? ?)([A-Za-z]{2,4})(?![A-Za-z]|[-\d]\d)/g;

/** Of mW and MW, the one whose prefix is as written. */
const closestTo = (written: string, symbols: readonly string[]) =>
  symbols.find((symbol) => symbol[0] === written[0]) ?? symbols[0];

/** kw for kW, KG for kg. */
export const miscasedUnits: FaultFinder = ({ folded }) =>
  [...folded.matchAll(AFTER_AMOUNT)].flatMap(({ 1: amount = "", 2: written = "", index }) => {
    const symbols = SYMBOLS.filter((symbol) => symbol.toLowerCase() === written.toLowerCase());
    if (symbols.length === 0 || symbols.includes(written)) return [];
    const start = index + amount.length;
    return [{ kind: "unit", start, end: start + written.length, right: closestTo(written, symbols) }];
  });
