title: 진영 경매
opens-open: 진영은 공개 경매로 정합니다.
opens-sealed: 진영은 비공개 입찰로 정합니다.
primer: 이 게임은 진영 경매로 시작합니다. 경매가 끝날 때까지는 진영이 없고 아무것도 나눠 주지 않습니다. 끝나면 진영과 게임판이 담긴 두 번째 환영 메일이 갑니다.
primer-open: 번갈아 입찰하며, 매번 앞의 입찰보다 나은 조건이어야 합니다. 한쪽이 패스하면 상대의 입찰이 낙찰됩니다. 입찰 없이 둘 다 패스하면 입찰값 0으로 주사위가 진영을 정합니다.
primer-sealed: 각자 한 번 입찰하며, 둘 다 들어올 때까지 아무에게도 공개되지 않습니다. 더 나은 입찰이 그 값 그대로 낙찰되고, 어떤 입찰이든 패스보다 앞섭니다. 같으면 주사위로 정합니다.{{#if hasTwoLots}} 서로 다른 진영에 입찰하면 입찰값 0으로 각자 원하는 진영을 맡습니다.{{/if}}
task-open: '{{#if hasPass}}상대는 패스했지만 입찰이 나오면 다시 응할 수 있습니다. {{/if}}"입찰"과 숫자로 경매를 시작하거나 "패스"를 보내세요.'
task-sealed: '"입찰"과 숫자로 비공개 입찰을 보내거나 "패스"를 보내세요.'
task-lowest: '상대의 입찰: {{bid}}. {{amount}}보다 낮게 입찰하거나, "패스"로 받아들이고 반대 진영을 맡으세요.'
task-highest: '상대의 입찰: {{bid}}. {{amount}}보다 높게 입찰하거나, "패스"로 받아들이고 반대 진영을 맡으세요.'
task-unbeatable: '상대의 입찰: {{bid}}. 이보다 나은 입찰은 없으니 "패스"를 보내세요.'
fallback: 패스로 처리됩니다.
help-bid: 입찰 {{example}}{{#if lot}} {{lot}}{{/if}} — 진영 경매에 입찰합니다.
help-pass: 패스 — 입찰하지 않습니다. 상대의 입찰이 있으면 받아들이고 반대 진영을 맡습니다.
offer-bid: '{{lot}} 입찰'
offer-pass: 패스
offer-amount: 입찰값
bids: '입찰: {{bid}}.'
passes: 패스합니다.
no-bid: 패스
so-far: 지금까지의 입찰
told-bid: '{{bidder}}의 입찰: {{bid}}.'
told-pass: '{{bidder}}: 패스.'
tie: '우열이 없어 주사위로 정합니다. {{most}} 이하면 {{first}}의 낙찰이며, 나온 눈은 {{die}}입니다.'
tie-proof: '이 주사위는 {{n}}턴에 아래 값으로 굴렸습니다.'
uncontested: 서로 다른 진영을 원하므로 입찰값 0으로 각자 원하는 진영을 맡습니다.
sold: '{{winner}}의 진영: {{bid}}. {{loser}}: 반대 진영.'
over: 경매가 끝났습니다
you-were: '경매에서 맡았던 자리: {{bidder}}.'
only-one: 입찰이나 패스를 하나만 보내세요.
not-whole: 입찰값은 정수여야 합니다.
loose-dash: 줄표가 마이너스인지 알 수 없습니다. "입찰 {{amount}}" 또는 "입찰 -{{amount}}"처럼 적으세요.
no-such-lot: '입찰할 수 있는 진영: {{lots}}. {{explanation}}'
which-lot: '어느 진영에 입찰하는지 적으세요({{lots}}). 예: "입찰 {{amount}} {{lot}}".'
other-lot: 상대는 반대 진영에 입찰했습니다. "패스"를 보내면 대가 없이 {{josa lot "을/를"}} 맡습니다.
out-of-range: 입찰값은 {{least}}부터 {{most}}까지입니다.
must-be-lowest: 현재 입찰값은 {{amount}}이며, 이보다 낮아야 합니다. 받아들이려면 "패스"를 보내세요.
must-be-highest: 현재 입찰값은 {{amount}}이며, 이보다 높아야 합니다. 받아들이려면 "패스"를 보내세요.
no-board: 게임판은 진영 경매가 끝난 뒤에 차려집니다.
disputed: 그 턴은 이미 끝난 진영 경매의 한 단계입니다. 입찰 내용은 검증 기록에 있습니다.
no-case-file: 진영 경매의 단계에는 사례 파일이 없습니다.
no-edit: 진영 경매가 끝나기 전에는 수정할 포지션이 없습니다. 입찰은 되돌리기로 취소할 수 있습니다.
result-open: '공개 경매: {{bid}}.'
result-sealed: '비공개 경매: {{bid}}.'
