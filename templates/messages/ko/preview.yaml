title: 이에 따라 일어나는 일
voided: '{{n}}턴({{title}})이 무효가 됩니다. 그 턴을 진행한 쪽: {{and seats}}.'
more-voided: '그 뒤의 턴 {{count}}개도 무효가 됩니다.'
orders-withdrawn: '{{and seats}}의 명령이 철회됩니다.'
orders-replaced: '이미 제출된 {{and seats}}의 명령이 교체됩니다.'
orders-held-settled: '{{and seats}}의 보류된 명령은 더 이상 확인을 기다리지 않으며, 이번 턴의 명령이 들어갑니다.'
orders-held-dropped: '{{and seats}}의 보류된 명령이 폐기됩니다.'
seats: '{{and seats}}의 플레이어가 바뀝니다. 이전: {{from}}. 이후: {{to}}.'
moderator: '진행자가 바뀝니다. 이전: {{from}}. 이후: {{to}}.'
observer: '이제 {{address}} 주소로 공개 보고서가 갑니다.'
leaves: '{{address}} 주소는 더 이상 게임에 참여하지 않습니다. 그 주소로 아직 보내지 못한 이전 메일은 폐기됩니다.'
moves: '{{address}} 주소로 아직 보내지 못한 이전 메일은 새 주소로 갑니다.'
setting: '"{{key}}" 설정이 바뀝니다. 이전: {{from}}. 이후: {{to}}.'
starts: 모든 자리가 차서 게임이 시작됩니다.
ends: 게임이 끝납니다. 게임 비밀값과 함께 숨겨졌던 모든 것이 공개됩니다.
reopens: 게임이 다시 열립니다.
proposal-lapses: 게임을 끝내자는 제안이 효력을 잃습니다.
suggestion-closes: '플레이어들의 {{number}}번 제안이 닫힙니다.'
stays-in-review: '검토는 계속됩니다.{{#if turns}} 보류 중인 턴: {{turns}}.{{/if}}'
told-at-release: 플레이어들은 보고서를 공개할 때에야 이 일을 알게 됩니다.
reports-go-out: '{{turns}}턴의 보고서가 발송됩니다.'
review-ends: 보고할 턴이 남지 않아 검토가 끝납니다.
texts-go-out: '덧붙인 글 {{count}}개가 발송되고 기록에 남으며, 더는 고칠 수 없습니다.'
resolves: '{{n}}턴이 곧바로 처리됩니다.'
locks: '{{n}}턴이 곧바로 잠기고, 비콘이 나오면 처리됩니다.'
silent: '{{and seats}}의 명령이 없으므로 규칙의 기본 행동이 적용됩니다.'
then-review: 그 뒤 보고서는 검토를 기다립니다.
then-call: 그 뒤 보고서가 발송되고, 다음 마감은 그때부터 계산됩니다.
waits-paused: 게임이 일시정지된 동안 {{n}}턴은 처리되지 않습니다.
waits-held: 보류를 풀 때까지 {{n}}턴은 처리되지 않습니다.
waits-for: '{{n}}턴은 아직 처리되지 않습니다. 기다리는 쪽: {{and seats}}.'
no-deadline: 이 턴에는 마감이 없습니다.
deadline-stays: '마감은 그대로입니다: {{deadline}}.'
deadline-moves: '새 마감: {{deadline}}.{{#if was}} 이전 마감: {{was}}.{{/if}}'
deadline-fires: '마감({{deadline}})이 이미 지났으므로, 명령을 내지 않은 쪽은 곧바로 마감을 놓친 것이 됩니다.'
not-yet: '실행하면 다음과 같이 안내됩니다:'
