verdict-peace: Война окончена миром по соглашению. Ничья.
note-vp: '{{card}}: {{signed change}} ПО.'
