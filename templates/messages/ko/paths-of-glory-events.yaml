verdict-peace: 전쟁은 강화로 끝났습니다. 무승부입니다.
note-vp: '{{card}}: 승점 {{signed change}}.'
