<?xml version="1.0" encoding="UTF-8"?>
<!-- generator: Fairdeal -->
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>{{ base }}</loc></url>
{%- for game in Game::ALL %}
<url><loc>{{ base }}{{ game }}/</loc></url>
{%- endfor %}
</urlset>
