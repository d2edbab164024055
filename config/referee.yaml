# A referee on a real mailbox. ${NAME} reads the environment. docs/mailbox.md has every mail key.
address: referee@example.org
imap: { host: imap.example.org, port: 993, tls: implicit, user: referee, password: "${IMAP_PASSWORD}" }
smtp: { host: smtp.example.org, port: 587, tls: starttls, user: referee, password: "${SMTP_PASSWORD}" }
