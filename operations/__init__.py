"""What whoever runs an installation needs: health, metrics, the doctor, backups and expiry."""
