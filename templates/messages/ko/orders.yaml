a-number: 숫자
a-place: 지역
a-seat: 국가
a-unit: 유닛
a-verb: 명령
nothing: 없음
ambiguous: '"{{word}}"의 뜻이 여럿입니다: {{or meanings}}. 하나를 정해 주세요.'
bad-count: '"{{word}}": 수량은 {{least}} 이상의 정수여야 합니다.'
game-over: 게임이 끝나 더는 명령을 받지 않습니다.
left-over: '명령은 "{{words}}" 앞에서 끝납니다. 한 줄에 명령 하나만 쓰고, 메모는 #으로 시작하세요.'
line-too-long: 이 줄은 {{limit}}자를 넘습니다. 여러 명령으로 나누어 주세요.
missing: '{{josa wanted "이/가"}} 와야 할 자리에서 줄이 끝났습니다.'
no-such-seat: '"{{word}}" 자리는 없습니다. 자리 목록: {{seats}}.'
not-due: 지금은 이 자리의 차례가 아닙니다. 상시 명령만 받을 수 있습니다.
too-large: '{{word}}: 너무 큽니다. 명령의 숫자는 {{limit}} 이하여야 합니다.'
unknown: '"{{word}}" 자리에는 {{josa wanted "이/가"}} 와야 합니다.{{#if suggestion}} 혹시 "{{suggestion}}"인가요?{{/if}}'
unknown-verb: '"{{word}}" 명령은 없습니다. 혹시 "{{suggestion}}"인가요? 메모라면 #으로 시작하세요.'
too-many-faults: 오류가 이미 {{limit}}개여서 이 줄부터는 확인하지 않았습니다. 위의 오류를 고친 뒤 전부 다시 보내 주세요.
garbled: 메일 프로그램이 표시한 인코딩과 실제 인코딩이 달라 이 줄이 깨져서 도착했습니다. 유니코드(UTF-8)로 설정한 뒤 다시 보내 주세요.
not-understood: '이 줄은 이해하지 못했지만 게임에 관한 내용일 수 있습니다. 명령이라면 동사를 맨 앞에 쓰고, 메모라면 줄을 #으로 시작하세요.'
under-reservation: '이 명령은 "{{heading}}" 아래에 있습니다. 조건부 명령, 부정된 명령, 다른 턴을 위한 명령은 받지 않습니다. 지금 실행할 것만 보내 주세요.'
with-reservation: '이 명령 앞에 조건, 부정 또는 다른 시점이 적혀 있습니다. 지금 실행할 것만 보내고, 메모라면 줄을 #으로 시작하세요.'
below-signature: '이 줄은 서명 자리인 "--" 아래에 있어 실행하지 않았습니다. 명령이라면 그 위에 적어 주세요.'
in-a-quote: '이 줄은 인용으로 표시되어 있어 실행하지 않았습니다.'
crossed-out: '이 줄의 가위표나 물음표가 취소를 뜻할 수 있어 실행하지 않았습니다.'
no-answer: '질문을 받으셨는데 이 줄은 그 답이 아닙니다. 기본값을 택하려면 "패스"를 보내 주세요.'
obscure-heading: 이 제목을 이해하지 못했습니다. 아래 명령에 조건을 다는 것일 수 있습니다.
