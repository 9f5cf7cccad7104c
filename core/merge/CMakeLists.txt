# Merging of profiles.
