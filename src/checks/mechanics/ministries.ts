// Japan's ministries were remade in January 2001, and a law's number keeps the name that its maker had then.
import { westernYear } from "../../text/eras.ts";
import type { FaultFinder, MechanicalFault } from "./fault.ts";

const REFORM = 2001;

const SINCE_REFORM = /(?:厚生労働|国土交通|経済産業|文部科学|総務|財務|環境)省/;
const UNTIL_REFORM = /(?:厚生|(?<!厚生)労働|建設|運輸|通商産業|文部|自治|大蔵|郵政)省|総理府/;

/** 平成12年厚生労働省告示. Whether the year is wrong or the name, only the drafter can tell. */
export const untimelyMinistries: FaultFinder = ({ lawNumbers }) =>
  lawNumbers.flatMap(({ era, year, kind, start, end }): MechanicalFault[] => {
    const made = year ? westernYear(era, year) : REFORM;
    const isUntimely = made !== REFORM && (made < REFORM ? SINCE_REFORM : UNTIL_REFORM).test(kind);
    return isUntimely ? [{ kind: "ministry", start, end }] : [];
  });
