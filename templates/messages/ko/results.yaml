title: 경기 결과
link: 경기 결과와 순위표
intro: 끝난 공개 게임을 모두 모았습니다. 게임마다 원장 헤드가 있어 누구나 기록을 검증할 수 있습니다.
none: 아직 끝난 게임이 없습니다.
standings: 순위표
games: 끝난 게임
player: 플레이어
scoring: 승리는 1점, 무승부는 0.5점입니다. 결과가 없는 게임과 봇만 상대한 게임은 순위에 넣지 않습니다.
head: 원장 헤드
downloads: 내려받기
column-played: 경기
column-won: 승
column-drawn: 무
column-lost: 패
column-left: 이탈
column-points: 승점
short-played: 경기
short-won: 승
short-drawn: 무
short-lost: 패
short-left: 이탈
short-points: 승점
unnamed: 이름 없음 ({{number}})
bots: 봇
fate-won: 승리{{#if isSubstitute}}, 교체 참가{{/if}}
fate-drawn: 무승부{{#if isSubstitute}}, 교체 참가{{/if}}
fate-lost: 패배{{#if isSubstitute}}, 교체 참가{{/if}}
fate-left: 중도 이탈{{#if isSubstitute}}, 교체 참가{{/if}}
fate-none: 결과 없음{{#if isSubstitute}}, 교체 참가{{/if}}
result-win: '{{#if (eq how "concession")}}상대의 항복으로 {{/if}}{{#if (eq how "moderator")}}진행자 판정으로 {{/if}}{{winners}} 승리.'
result-draw: '{{#if (eq how "draw")}}합의에 따른 {{/if}}{{#if (eq how "moderator")}}진행자 판정에 따른 {{/if}}무승부.'
result-none: 진행자가 결과 없이 게임을 끝냈습니다.
options: '옵션: {{options}}.'
usual-options: 기본 옵션.
length: '{{date}} 종료. {{days}}일 동안 {{rounds}}라운드({{turns}}턴).'
uncounted: 순위에는 반영되지 않습니다.
private: 비공개 게임입니다.
name-set: '이 게임의 결과에 표시될 이름: {{name}}. 다른 게임에서도 같은 이름을 쓰면 성적이 합산됩니다.'
name-cleared: 이제 이 게임의 결과에 이름이 표시되지 않습니다.
bad-name: 이름은 {{most}}자 이내이며 글자나 숫자가 있어야 합니다. 메일 주소를 넣거나 괄호 안의 숫자로 끝낼 수 없습니다.
listed-as: '공개 게임이므로 결과가 게시됩니다.{{#if name}} 표시될 이름: {{name}}. 바꾸려면{{else}} 이름을 올리려면{{/if}} "새 이름" 뒤에 원하는 이름을 적어 보내세요.'
help: 새 이름 지민 — 경기 결과에 표시될 이름을 정합니다. "새 이름 취소"로 지웁니다.
