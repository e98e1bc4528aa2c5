const fee = (...cells: string[]) => cells.map((text) => `<td><p><span>${text}</span></p></td>`).join("");

/** An ordinance as a municipal code's site shows it. */
export const FEE_PAGE = `<!DOCTYPE html><html lang="ja"><meta charset="utf-8"><title>例規集</title>
<style>td { border: 1px solid } .hidden { display: none }</style>
<div class="head"><p class="title">○若葉市体育施設条例</p><p>平成12年3月24日</p><p>条例第9号</p></div>
<div class="article"><p>(設置)</p><p><span class="num">第1条</span>　市民の健康の増進を図るため、体育施設を置く。</p></div>
<div class="article"><p>(使用料)</p><p><span class="num">第2条</span>　体育施設を使用する者は、<a href="#t">別表</a>に定める使用料を納めなければならない。</p></div>
<p>附　則</p><p>この条例は、平成12年4月1日から施行する。</p>
<div id="t"><p>別表(<a href="#a">第2条</a>関係)</p><p>(平26条例3・一部改正)</p>
<table><tbody>
<tr><td rowspan="2"><p>施設</p></td><td rowspan="2"><p>区分</p></td><td colspan="2"><p>使用料</p></td></tr>
<tr>${fee("市内", "市外")}</tr>
<tr><td rowspan="2"><p>体育館</p></td>${fee("昼間", "700円", "1,400円")}</tr>
<tr>${fee("夜間", "900円", "1,800円")}</tr>
<tr><td rowspan="2"><p>武道場</p><p>(1面につき)</p></td>${fee("昼間", "450円", "900円")}</tr>
<tr>${fee("夜間", "600円", "1,200円")}</tr>
<tr><td colspan="2"><p>会議室</p></td>${fee("300円", "&nbsp;")}</tr>
</tbody></table>
<p>備考</p><p>1　使用料は、1時間当たりの額とする。</p><p>2　使用時間には、準備の時間を含む。</p></div>`;
