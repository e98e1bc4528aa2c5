import { type FaultFinder, faultsMatching } from "./fault.ts";

/** Set phrases that are slightly off. */
export const PHRASES: readonly FaultFinder[] = [
  faultsMatching("phrase", /限りでは(?<=この ?.{4})(?=ない)/g, () => "限りで"),
  faultsMatching("phrase", /なお、(?=従前の例|その効力)/g, () => "なお"),
  faultsMatching("same", /(?:同[条項]){1,2}同[項号]/g, (steps) => steps.slice(-2)),
  // 以下 means from here on, so it goes with この条 and not with a provision further on.
  faultsMatching(
    "naming",
    /この(?<=[(。]この)(?=[表条項章]において「[^「」]{1,40}」という)/g,
    () => "以下この",
  ),
  faultsMatching("phrase", /以下次(?<=[(。]以下次)(?=[条項号][^、。()及並かま]{0,8}において)/g, () => "次"),
  // A short name is given as （以下「…」という。）.
  faultsMatching("naming", /以下、(?<=[(。]以下、)(?=「[^「」]{1,40}」という)/g, () => "以下"),
  faultsMatching("naming", /。?\)(?<=[(。]以下[^「」()。]{0,20}「[^「」]{1,40}」。?\))/g, () => "という。)"),
  faultsMatching(
    "naming",
    /(?<=[(。]以下、?|[条項章節]において単に|[(。]以下単に)(?!単に|この)[^ぁ-ん「」『』“"()、。]{1,20}(?=という。?\))/g,
    (name) => `「${name}」`,
  ),
];
