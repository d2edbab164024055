verdict-peace: The war ends in a negotiated peace. The game is a draw.
note-vp: '{{card}}: {{signed change}} VP.'
