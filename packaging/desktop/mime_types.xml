<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pclens-session">
    <comment>pclens session</comment>
    <comment xml:lang="de">pclens-Sitzung</comment>
    <comment xml:lang="zh_CN">pclens 会话</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="pclens"/>
    <glob pattern="*.pclens"/>
    <!-- Above SQLite's own 50. Only the application id tells a session from any other database. -->
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3\0">
        <match type="string" offset="68" value="PCLN"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-perf-data">
    <comment>perf recording</comment>
    <comment xml:lang="de">perf-Aufzeichnung</comment>
    <comment xml:lang="zh_CN">perf 记录</comment>
    <icon name="pclens"/>
    <glob pattern="perf.data"/>
    <glob pattern="*.perf.data"/>
    <!-- "perf.data.old" would otherwise be a backup file. -->
    <glob pattern="perf.data.old"/>
    <magic priority="80">
      <match type="string" offset="0" value="PERFILE2"/>
      <match type="string" offset="0" value="2ELIFREP"/>
    </magic>
  </mime-type>
</mime-info>
