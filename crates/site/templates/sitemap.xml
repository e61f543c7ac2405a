<?xml version="1.0" encoding="UTF-8"?>
<!-- generator: Fairdeal -->
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for language in Language::all() %}
<url><loc>{{ base }}{{ language.folder() }}</loc></url>
{%- for game in Game::ALL %}
<url><loc>{{ base }}{{ language.folder() }}{{ game }}/</loc></url>
{%- endfor %}
{%- endfor %}
</urlset>
